import { LESSON_CHARTS } from "~/domain/education/charts";
import { COURSE_LIMITS } from "~/domain/education/course";

export const EDUCATION = {
  unknownCourse: "Cette formation n'existe pas ou n'est plus publiée.",
  unknownLesson: "Cette leçon n'existe pas ou a été retirée.",
  chooseAnswer: "Choisissez une réponse.",
  quizChanged: "Ce quiz vient d'être modifié. Rechargez la page pour voir ses nouvelles questions.",
  editedMeanwhile:
    "Un autre administrateur vient de modifier cette formation. Copiez votre texte, puis rechargez la page.",
  tooManyCourses: `Le catalogue est limité à ${COURSE_LIMITS.courses} formations.`,
  tooManyLessons: `Une formation compte ${COURSE_LIMITS.lessons} leçons au plus.`,
  noLesson: "Ajoutez au moins une leçon avant de publier.",
  emptyLesson: (title: string): string => `La leçon « ${title} » n'a pas encore de texte.`,
  noDraft: "Cette formation n'a pas de modification à abandonner.",
  cannotDelete:
    "Cette formation est fournie avec le site, ou des membres l'ont commencée. Dépubliez-la : leur progression sera gardée.",
  tooDeep: "Ce texte imbrique trop de citations, de listes ou de mises en forme.",
  unknownChart: (name: string): string =>
    `Le graphique « ${name} » n'existe pas. Choisissez parmi : ${LESSON_CHARTS.join(", ")}.`,
  choiceCount: `Écrivez de 2 à ${COURSE_LIMITS.choices} réponses différentes, une par ligne.`,
  answerNumber: (count: number): string => `Donnez le numéro de la bonne réponse, de 1 à ${count}.`,
};
