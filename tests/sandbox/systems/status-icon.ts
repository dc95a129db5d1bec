/** A round badge with one or two characters, as the address of a picture. */
export function statusIcon(text: string, colour = "#3d4656"): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">
    <circle cx="32" cy="32" r="29" fill="${colour}" stroke="#fff" stroke-width="4"/>
    <text x="32" y="32" dy=".35em" fill="#fff" font-family="sans-serif" font-size="${text.length > 1 ? 30 : 42}"
      font-weight="bold" text-anchor="middle">${text}</text></svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
