import type { CompanyDetail } from "~/domain/settings";

export const COMPANY_LABELS: Record<CompanyDetail, string> = {
  name: "Dénomination et forme sociale",
  address: "Siège social",
  phone: "Téléphone",
  registration: "Immatriculation (RCS)",
  capital: "Capital social",
  vatNumber: "Numéro de TVA",
  publicationDirector: "Direction de la publication",
  host: "Hébergeur (nom, adresse, téléphone)",
  mediator: "Médiateur de la consommation",
  supportEmail: "Email du support",
};
