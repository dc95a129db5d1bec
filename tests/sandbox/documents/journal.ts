import { Document, OWNERSHIP } from "../core/document";
import type { Data } from "../core/environment";
import { game } from "../core/globals";
import { cleanHTML } from "../core/sanitize";
import { sheetOf } from "../shell/sheets";
import { directoryFields } from "./item";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  static override defaults = (): Data => ({
    ...{ name: "", type: "text", system: {}, src: null, sort: 0, category: null },
    ...{ title: { show: true, level: 1 }, text: { format: 1 }, ownership: { default: OWNERSHIP.INHERIT } },
  });
  static override cleanData(data: Data): Data {
    if (data.text?.content) data.text.content = cleanHTML(data.text.content);
    return data;
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  static override embedded = { JournalEntryPage: "pages" };
  static override defaults = directoryFields;

  get sheet(): Data {
    return sheetOf(this);
  }
  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
