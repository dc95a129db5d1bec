/** Asks a question of yes or no. The paragraphs are text. */
export async function confirm(...paragraphs: string[]): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title: "OVERLAND.Title" },
    content: paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""),
  });
  return answer === true;
}
