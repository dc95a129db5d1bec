import { centreOf, PLACES, REGION_NAME, REGION_PIXELS } from "../sample-region";
import { INK, stamp } from "./symbols";

export const PAPER = "#f1e6c8";

/** The panel in the sea where the travellers' own tokens stand. */
export const CAMP = { x: 36, y: 1290, width: 690, height: 226 };

const FEATURES: [name: string, x: number, y: number, degrees: number, size: number, colour?: string][] = [
  ["The Grey Sound", 105, 480, -90, 44, "#24505c"],
  ["The Giant's Teeth", 1330, 180, 2, 42],
  ["Mirkenwold", 1810, 660, -6, 40],
  ["Harrow Moor", 480, 150, -8, 30],
  ["Hart Wood", 530, 620, 0, 28],
  ["Stillmere", 1120, 728, -8, 26, "#24505c"],
  ["Lantern Fen", 915, 1370, 24, 32],
  ["The Barrow Downs", 1450, 1270, 0, 28],
];

function words(text: string, x: number, y: number, size: number, attributes = ""): string {
  return `<text x="${Math.round(x)}" y="${Math.round(y)}" font-size="${size}" ${attributes}>${text}</text>`;
}

export function labels(): string {
  const features = FEATURES.map(([name, x, y, degrees, size, colour]) => {
    const ink = colour ? `fill="${colour}" stroke="none"` : "";
    return words(
      name,
      x,
      y,
      size,
      `font-style="italic" letter-spacing="3" transform="rotate(${degrees} ${x} ${y})" ${ink}`,
    );
  });
  const places = PLACES.filter(({ symbol }) => symbol).map(({ at, name, symbol }) => {
    const { x, y } = centreOf(at);
    return symbol === "town"
      ? words(name, x, y - 58, 32, `font-weight="bold"`)
      : words(name, x, y + 45, 24, `font-weight="bold"`);
  });
  return `<g fill="${INK}" stroke="${PAPER}" stroke-width="7" stroke-opacity=".85" paint-order="stroke">
    ${features.join("")}${places.join("")}</g>`;
}

export function compass(x: number, y: number): string {
  const points = [45, 135, 225, 315, 0, 90, 180, 270].map(
    (degrees) => `<g transform="rotate(${degrees})scale(${degrees % 90 ? 0.62 : 1})">
      <path d="M0-66l-11 55L0 0z" fill="${PAPER}"/><path d="M0-66l11 55L0 0z" fill="${INK}"/></g>`,
  );
  return `<g transform="translate(${x} ${y})" stroke="${INK}" stroke-width="1.4" fill="none">
    <circle r="48"/><circle r="42"/>${points.join("")}${words("N", 0, -73, 26, `fill="${INK}" stroke="none"`)}</g>`;
}

export function camp(): string {
  const { x, y, width, height } = CAMP;
  return `<g transform="translate(${x} ${y})">
    <rect width="${width}" height="${height}" rx="14" fill="${PAPER}" stroke="${INK}" stroke-width="4"/>
    <rect x="8" y="8" width="${width - 16}" height="${height - 16}" rx="8" fill="none" stroke="${INK}"/>
    ${words(REGION_NAME, width / 2, 50, 38, `fill="${INK}" font-weight="bold"`)}
    ${words("six miles to the hex", width / 2, 72, 18, `fill="${INK}" font-style="italic"`)}
    ${stamp("pine", 36, 62, 1.4)}${stamp("tent", 88, 64)}${stamp("fire", width - 120, 62, 1.1)}
    ${stamp("oak", width - 68, 62, 1.5)}${stamp("pine", width - 36, 64, 1.4)}</g>`;
}

export function frame(): string {
  const { width, height } = REGION_PIXELS;
  const border = (colour: string, pixels: number, more = "") =>
    `<rect width="${width}" height="${height}" fill="none" stroke="${colour}" stroke-width="${pixels}" ${more}/>`;
  return border(INK, 32) + border(PAPER, 27) + border(INK, 12);
}
