import { useLoaderData } from "@remix-run/react";
import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createCourse, moveCourse } from "~/services/education/authoring/catalogue.server";
import { searchCourses } from "~/services/education/authoring/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { MoveButtons } from "./move-buttons";
import { StateBadge } from "./state-badge";

export const meta = pageMeta({ title: "Formations", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => searchCourses.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "move-course": (args) => backWithToast(args, args.submit(moveCourse), "Ordre enregistré"),
  async "create-course"({ submit, cookies }) {
    const id = await submit(createCourse);
    return redirectWithToast(cookies, `/admin/education/${id}`, "Formation créée");
  },
});

export default function CoursesPage(): ReactElement {
  const { items, search, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Formations"
        description="Les membres ne voient une modification qu'une fois publiée, et gardent toujours leur progression."
      />
      <Card>
        <CardHeader
          title="Catalogue"
          actions={<SearchForm label="Titre ou texte" search={search} />}
        />
        {items.length > 0 ? (
          <CourseTable />
        ) : (
          <EmptyState icon={SearchX} title="Aucune formation trouvée">
            Essayez un autre mot.
          </EmptyState>
        )}
        <PageLinks {...paging} />
      </Card>
      <Card className="max-w-3xl">
        <CardHeader title="Nouvelle formation" />
        <CardBody>
          <Form name="create-course">
            <Field name="title" label="Titre" required />
            <Field name="summary" label="Résumé" required />
            <Submit>Créer la formation</Submit>
          </Form>
        </CardBody>
      </Card>
    </>
  );
}

function CourseTable(): ReactElement {
  const { items, search, page, hasNext } = useLoaderData<typeof loader>();
  return (
    <Table label="Formations">
      <TableHead>
        <HeaderCell>Titre</HeaderCell>
        <HeaderCell>État</HeaderCell>
        <HeaderCell numeric>Leçons</HeaderCell>
        <HeaderCell numeric>Membres</HeaderCell>
        {!search && <HeaderCell numeric>Ordre</HeaderCell>}
      </TableHead>
      <tbody>
        {items.map((course, i) => (
          <Row key={course.id}>
            <Cell>
              <TextLink to={course.id}>{course.title}</TextLink>
            </Cell>
            <Cell>
              <StateBadge {...course} />
            </Cell>
            <Cell numeric>{course.lessonCount}</Cell>
            <Cell numeric>{formatNumber(course.learnerCount)}</Cell>
            {!search && (
              <Cell>
                <MoveButtons
                  name="move-course"
                  title={course.title}
                  fields={{ course_id: course.id }}
                  isFirst={page === 1 && i === 0}
                  isLast={!hasNext && i === items.length - 1}
                />
              </Cell>
            )}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
