/** In place of `instanceof`, which fails once v14 has moved a window into a browser window of its own. */
export function isTag<Tag extends keyof HTMLElementTagNameMap>(
  target: unknown,
  ...tags: Tag[]
): target is HTMLElementTagNameMap[Tag] {
  return (
    typeof target === "object" &&
    target !== null &&
    "localName" in target &&
    tags.some((tag) => tag === target.localName)
  );
}
