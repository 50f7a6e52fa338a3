import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const INDEX = new URL("../node_modules/lucide-react/dist/esm/lucide-react.mjs", import.meta.url);
const IMPORT = /import\s*\{([^}]*)\}\s*from\s*"lucide-react";/g;

/**
 * Imports each icon from its own file. Through Lucide's index, the chunk that every page loads
 * would take the icons of the whole site.
 */
export function directIcons(): Plugin {
  const files = readIconFiles();

  function importOf(specifier: string): string {
    const [name = "", local = name] = specifier.split(" as ");
    const file = files.get(name);
    if (!file) throw new Error(`Lucide has no icon named ${name}.`);
    return `import ${local} from ${JSON.stringify(file)};`;
  }

  return {
    name: "vigie:direct-icons",
    apply: (_config, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    // After the types have been removed from the imports.
    enforce: "post",
    transform(code) {
      if (!code.includes('"lucide-react"')) return undefined;
      return code.replace(IMPORT, (_statement, list: string) =>
        (list.match(/\w+( as \w+)?/g) ?? []).map(importOf).join(""),
      );
    },
  };
}

function readIconFiles(): Map<string, string> {
  const exports = readFileSync(INDEX, "utf8").matchAll(/export \{(.+)\} from '(.+)';/g);
  return new Map(
    [...exports].flatMap(([, list = "", path = ""]) => {
      const file = fileURLToPath(new URL(path, INDEX));
      return (list.match(/(?<=default as )\w+/g) ?? []).map((name) => [name, file] as const);
    }),
  );
}
