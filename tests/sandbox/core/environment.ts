/** Document data and options, which are as loosely shaped here as they are in Foundry. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Data = Record<string, any>;

const query = new URLSearchParams(location.search);

/** The query parameter, which must be one of the choices. The first is the default. */
export function choice(name: string, choices: string[]): string {
  const value = query.get(name) ?? choices[0];
  if (!choices.includes(value)) throw new Error(`${name}=${value} is not known. Use one of: ${choices.join(", ")}.`);
  return value;
}

function wholeNumber(name: string, min: number, max: number): number | undefined {
  if (!query.get(name)) return undefined;
  const value = Number(query.get(name));
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`${name}=${query.get(name)} is not a whole number from ${min} to ${max}.`);
}

export const USER_IDS = { gm: "userGamemaster01", player: "userPlayer000001", gm2: "userGamemaster02" };

export const generation = Number(choice("core", ["14", "13"])) as 13 | 14;
export const systemId = choice("system", ["dnd5e", "pf2e", "other"]);
export const userKey = choice("user", Object.keys(USER_IDS)) as keyof typeof USER_IDS;
export const fixedD20 = wholeNumber("d20", 1, 20);
export const latencyMs = wholeNumber("latency", 0, 60_000) ?? 0;
/** The default of the client setting `core.noCanvas`. Pages are far quicker without software WebGL. */
export const hasNoCanvas = choice("canvas", ["1", "0"]) === "0";
export const opensDialog = choice("open", ["1", "0"]) === "1";

/** Pages with the same world id share their data. */
export const worldId = `sandbox-${systemId}-v${generation}`;
