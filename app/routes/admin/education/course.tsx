import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { deleteCourse } from "~/services/education/authoring/catalogue.server";
import {
  addLesson,
  describeCourse,
  moveLesson,
  removeLesson,
} from "~/services/education/authoring/outline.server";
import {
  discardChanges,
  publishCourse,
  withdrawCourse,
} from "~/services/education/authoring/publish.server";
import { type CourseState, readCourseDraft } from "~/services/education/authoring/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Confirm } from "~/ui/forms/confirm";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { LessonList } from "./lesson-list";
import { StateBadge } from "./state-badge";

export const meta = pageMeta({ title: "Formation", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) =>
  readCourseDraft.fromText(ctx, params),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "publish-course": (args) =>
    backWithToast(args, args.submit(publishCourse, args.params), "Formation publiée"),
  "withdraw-course": (args) =>
    backWithToast(args, args.submit(withdrawCourse, args.params), "Formation dépubliée"),
  "discard-changes": (args) =>
    backWithToast(args, args.submit(discardChanges, args.params), "Modifications abandonnées"),
  "move-lesson": (args) =>
    backWithToast(args, args.submit(moveLesson, args.params), "Ordre enregistré"),
  "remove-lesson": (args) =>
    backWithToast(args, args.submit(removeLesson, args.params), "Leçon retirée du brouillon"),
  async "describe-course"({ submit, params, cookies, url }) {
    await submit(describeCourse, params);
    return redirectWithToast(cookies, url.pathname, "Brouillon enregistré");
  },
  async "add-lesson"({ submit, params, cookies }) {
    const id = await submit(addLesson, params);
    return redirectWithToast(cookies, `/admin/education/${params.courseId}/${id}`, "Leçon ajoutée");
  },
  "delete-course": ({ submit, params, cookies, url }) =>
    backWithToast(
      { cookies, url: new URL("/admin/education", url) },
      submit(deleteCourse, params),
      "Formation supprimée",
    ),
});

export default function CoursePage(): ReactElement {
  const { title, summary, lessons, ...state } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        back={{ to: "/admin/education", label: "Formations" }}
        title={title}
        description={<StateBadge {...state} />}
        actions={<Publication {...state} />}
      />
      <LessonList lessons={lessons} />
      <Card>
        <CardHeader title="Présentation" />
        <CardBody>
          <Form key={title + summary} name="describe-course">
            <Field name="title" label="Titre" defaultValue={title} required />
            <Field name="summary" label="Résumé" defaultValue={summary} required />
            <Submit variant="secondary">Enregistrer le brouillon</Submit>
          </Form>
        </CardBody>
      </Card>
      {!state.isPublished && (
        <Confirm label="Supprimer cette formation" name="delete-course">
          Ses leçons et ses quiz seront effacés.
        </Confirm>
      )}
      {state.hasChanges && (
        <Confirm label="Abandonner les modifications" name="discard-changes">
          Le brouillon reviendra au dernier texte publié.
        </Confirm>
      )}
    </div>
  );
}

function Publication({ isPublished, hasChanges }: CourseState): ReactElement {
  return (
    <>
      {isPublished && <ActionButton name="withdraw-course">Dépublier</ActionButton>}
      {(hasChanges || !isPublished) && (
        <ActionButton name="publish-course" variant="primary">
          Publier
        </ActionButton>
      )}
    </>
  );
}
