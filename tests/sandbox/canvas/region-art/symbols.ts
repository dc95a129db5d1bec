export const INK = "#43331f";

const house = (x: number, y: number, roof = "#a8452f") =>
  `<g transform="translate(${x} ${y})"><path d="M-9 0v-11h18V0z" fill="#f6ecd2"/>
   <path d="M-12-11l5-9H7l5 9z" fill="${roof}"/><path d="M-1 0v-6h3v6" fill="${INK}"/></g>`;

const tower = (x: number, y: number, height: number) =>
  `<g transform="translate(${x} ${y})"><path d="M-7 0v-${height}H7V0z" fill="#e3d8bf"/>
   <path d="M-10-${height}l10-17 10 17z" fill="#4d6784"/><path d="M0-${height - 6}v6" stroke-width="2.5"/></g>`;

const peak = (light: string, shade: string, snow: string) =>
  `<path d="M-44 8l17-26 7-3L-2-54l13 20 6 2L44 8Q0 18-44 8z" fill="${light}" stroke="none"/>
   <path d="M-2-54l13 20 6 2L44 8Q26 13 8 13L-1-6l6-13-8-14z" fill="${shade}" stroke="none"/>
   <path d="M-2-54l-13 24 8-4 4 7 6-8 8 1z" fill="${snow}" stroke="none"/>
   <path d="M-44 8l17-26 7-3L-2-54l13 20 6 2L44 8" stroke-width="2.2"/>
   <path d="M-2-54l-1 21 8 14-6 13M-20-21l-2 14-7 9M17-32l1 16 8 13" stroke-width="1"/>`;

const stone = (x: number, y: number) => `<path d="M${x - 4} ${y}l1-15 5-2 3 17z" fill="#d9d6c8"/>`;

/** Each stands on the origin, and is outlined in ink unless it says otherwise. */
const SYMBOLS: Record<string, string> = {
  oak: `<path d="M0 3v-9" stroke-width="2.5"/>
    <path d="M-7-4a7 7 0 0 1-3-12a9 9 0 0 1 17-4a8 8 0 0 1 0 16z" fill="#7d9b4c"/>
    <path d="M-2-5Q10-6 9-17q7 8-2 12z" fill="#587a3b" stroke="none"/>`,
  pine: `<path d="M0 3v-6" stroke-width="2.5"/><path d="M-10-2l6-10h-3l7-17 7 17H4l6 10z" fill="#4b7550"/>
    <path d="M0-27l6 14H3l5 10H0z" fill="#345a40" stroke="none"/>`,
  hill: `<path d="M-29 4Q-12-24 2-19T30 4Q0 9-29 4" fill="#d3bd7e" stroke="none"/>
    <path d="M2-19Q16-14 30 4L11 6Q13-8 2-19" fill="#ad955c" stroke="none"/>
    <path d="M-29 4Q-12-24 2-19T30 4" stroke-width="1.7"/>`,
  mountain: peak("#cfc2a8", "#8d806d", "#ece5d4"),
  snowPeak: peak("#e9eae6", "#8e98a3", "#fff"),
  grass: `<path d="M-4 0l-2-5M0 0v-7M4 0l2-5" stroke="#8b8c4c"/>`,
  heather: `<path d="M-5 0l-2-6M0 0v-8M5 0l2-6" stroke="#6e6248"/>
    <path d="M-7-7h0M0-9h0M7-7h0" stroke="#8d5f88" stroke-width="4.5"/>`,
  reeds: `<ellipse cx="3" cy="2" rx="17" ry="4" fill="#85aaa4" stroke="none"/>
    <path d="M-5 1l-4-10M0 1v-15M5 1l4-11" stroke="#42532f"/><path d="M0-12v-5M8-8l2-4" stroke-width="3"/>`,
  drift: `<path d="M-13 0q8-7 16-2t11 1" stroke="#93a0a8"/>`,
  wave: `<path d="M-15 0q5 0 8-5q3 5 8 5t8-5q2 5 7 5" stroke="#dcebe6" opacity=".7"/>`,
  town: `<ellipse cy="-2" rx="33" ry="12" fill="#c2b590"/>${house(-17, -8)}${tower(2, -6, 32)}${house(19, -6, "#bf7a3a")}
    <path d="M-32 0q32 10 64 0v13q-32 10-64 0z" fill="#d5c9ad"/>${tower(-32, 15, 21)}${tower(32, 15, 21)}
    <path d="M-5 18v-6a5 5 0 0 1 10 0v6z" fill="${INK}"/>`,
  village: house(2, -6, "#c49a4a") + house(-16, 8) + house(16, 12, "#c49a4a"),
  keep: `<path d="M-20 14v-26h5v4h6v-4h6v4h6v-4h6v4h6v-4h5v26z" fill="#cfc6b3"/>${tower(-22, 15, 30)}${tower(22, 15, 42)}
    <path d="M-5 14V6A5 5 0 0 1 5 6v8z" fill="${INK}"/><path d="M22-44v-13l14 4-14 4" fill="#a8452f"/>`,
  inn: `<g transform="scale(1.4)">${house(0, 2)}<path d="M9-7h9v6h-5v-6" fill="#d9b24a"/></g>`,
  stones: stone(-8, -6) + stone(8, -7) + stone(-20, 3) + stone(20, 2) + stone(-9, 12) + stone(9, 13),
  ship: `<path d="M-28-8q28 8 58-4Q22 8 12 8h-28q-9-3-12-16z" fill="#7a5230"/><path d="M0-5v-52l13 4-13 4"/>
    <path d="M-16-44h32q8 16 0 32h-32q8-16 0-32z" fill="#f6ecd2"/>`,
  tent: `<path d="M-30 0l22-36h26L42 0z" fill="#d9c59a"/><path d="M-30 0l22-36L12 0z" fill="#f3e7c8"/>
    <path d="M-15 0l7-22L-1 0z" fill="${INK}"/>`,
  fire: `<path d="M-14 2l28-7M-14-5l28 7" stroke-width="4"/>
    <path d="M-8-5q-5-11 3-16q0 6 3 5q-2-9 4-15q0 9 6 14q4 7-1 12z" fill="#e8892f"/>`,
};

export const SYMBOL_DEFINITIONS = Object.entries(SYMBOLS)
  .map(([id, shapes]) => `<g id="${id}" fill="none" stroke="${INK}" stroke-width="1.3">${shapes}</g>`)
  .join("");

export function stamp(symbol: string, x: number, y: number, scale = 1): string {
  return `<use href="#${symbol}" transform="translate(${Math.round(x)} ${Math.round(y)})scale(${scale.toFixed(2)})"/>`;
}
