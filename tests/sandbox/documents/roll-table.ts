import { Document } from "../core/document";
import type { Data } from "../core/environment";
import { CONFIG } from "../core/globals";
import { Roll } from "../core/roll";
import { cleanHTML } from "../core/sanitize";
import { knownKeys } from "../core/strict";
import { escapeHTML } from "../core/utils";
import { fromUuidSync } from "../core/uuid";
import { notifications } from "../shell/notifications";
import { sheetOf } from "../shell/sheets";
import { MODE_OPTION } from "./chat-message";
import { directoryFields } from "./item";

const MAX_DEPTH = 5;

interface Draw {
  roll: Roll;
  results: Document[];
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  static override defaults = (): Data => ({
    ...{ type: "text", name: "", img: null, description: "", documentUuid: null },
    ...{ weight: 1, range: [], drawn: false },
  });
  static override cleanData(data: Data): Data {
    if (data.description) data.description = cleanHTML(data.description);
    return data;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  static override embedded = { TableResult: "results" };
  static override defaults = (): Data => ({
    ...directoryFields(),
    ...{ img: null, description: "", formula: "", replacement: true, displayRoll: true },
  });

  get sheet(): Data {
    return sheetOf(this);
  }

  getResultsForRoll(total: number): Document[] {
    return this.results.filter(({ drawn, range: [low, high] }: Data) => !drawn && low <= total && total <= high);
  }

  /** Rolls until something undrawn comes up. A result that names another table is rolled on that table. */
  async roll({ roll, recursive = true, _depth = 0 }: Data = {}): Promise<Draw> {
    if (_depth > MAX_DEPTH) throw new Error(`Maximum recursion depth exceeded when drawing from ${this.name}.`);
    const formula = roll?.formula ?? (this.formula || `1d${this.results.size}`);
    const [least, most] = ["minimize", "maximize"].map((end) => new Roll(formula).evaluateSync({ [end]: true }).total!);
    if (!this.results.some(({ drawn, range: [low, high] }: Data) => !drawn && low <= most && least <= high)) {
      notifications.warn("There are no available results which can be drawn from this table.");
      return { roll: roll ?? new Roll(formula), results: [] };
    }
    let found: Document[] = [];
    for (let tries = 0; !found.length && tries < 10_000; tries++) {
      roll = await new Roll(formula).evaluate();
      found = this.getResultsForRoll(roll.total);
    }
    const results = [];
    for (const result of found) {
      const inner = recursive && fromUuidSync(result.documentUuid);
      results.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results };
  }

  async draw({ roll, recursive, displayChat = true, ...mode }: Data = {}): Promise<Draw> {
    knownKeys("RollTable#draw", mode, [MODE_OPTION]);
    const draw = await this.roll({ roll, recursive });
    const own = draw.results.filter(({ parent }) => parent === this).map(({ id }) => ({ _id: id, drawn: true }));
    if (!this.replacement) await this.updateEmbeddedDocuments("TableResult", own);
    if (displayChat && draw.results.length) {
      const content = draw.results.map(({ name, description }) => `<b>${escapeHTML(name)}</b> ${description}`).join("");
      const flavor = `Draws from ${escapeHTML(this.name)}`;
      await CONFIG.ChatMessage.documentClass.create({ flavor, content, rolls: [draw.roll] }, mode);
    }
    return draw;
  }
}
