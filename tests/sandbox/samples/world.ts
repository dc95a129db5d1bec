import { type Data, USER_IDS } from "../core/environment";
import { CONFIG } from "../core/globals";
import type { Plugin } from "../core/plugin";
import type { Operation } from "../core/store";
import { time } from "../core/time";
import { randomID } from "../core/utils";
import { USER_ROLES } from "../documents/user";
import { SAMPLE_ACTORS } from "./cast";
import { SAMPLE_TABLES } from "./tables";

const coreSeed = (): Record<string, Data[]> => ({
  User: [
    { _id: USER_IDS.gm, name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#c9593f" },
    { _id: USER_IDS.gm2, name: "Second GM", role: USER_ROLES.GAMEMASTER, color: "#8c6bc8" },
    { _id: USER_IDS.player, name: "Player", character: SAMPLE_ACTORS.dwarf.id, color: "#3f9d6b" },
  ],
  Setting: [{ key: "core.time", value: JSON.stringify(time.calendar.componentsToTime({ hour: 6 })) }],
  RollTable: SAMPLE_TABLES,
});

/** The writes that make a new world. */
export async function seedWorld(plugins: Plugin[]): Promise<Operation[]> {
  const seeds = await Promise.all([coreSeed(), ...plugins.map((plugin) => plugin.seed?.() ?? {})]);
  return seeds.flatMap(Object.entries).map(([documentName, list]) => ({
    ...{ action: "create", documentName, parentUuid: null, options: {} },
    data: list.map((data: Data) => CONFIG[documentName].documentClass._completeSource({ _id: randomID(), ...data })),
  }));
}
