// The web-streams renderer, named outright so that Node (`npm run dev`) uses it too.
declare module "react-dom/server.browser" {
  export { renderToReadableStream } from "react-dom/server";
}
