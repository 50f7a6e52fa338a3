/** Joins class names without resolving conflicts: a component's `className` is for layout. */
export function classNames(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
