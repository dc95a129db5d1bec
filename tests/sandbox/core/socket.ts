import { type Data, generation, worldId } from "./environment";
import { CONFIG, game } from "./globals";
import { duplicate } from "./objects";
import { catchUp } from "./store";
import { strict, violation } from "./strict";

type Listener = (payload: Data, senderId: string) => unknown;

const channel = new BroadcastChannel(`${worldId}.socket`);
const listeners = new Map<string, Listener[]>();

function send(event: string, payload: unknown, recipients?: string[]): void {
  channel.postMessage(duplicate({ event, payload, recipients, senderId: game.userId }));
}

channel.onmessage = async ({ data: { event, payload, recipients, senderId } }) => {
  if (!game.ready || (recipients && !recipients.includes(game.userId))) return;
  // One connection carries both, so a message never overtakes an earlier write.
  await catchUp();
  for (const listener of listeners.get(event) ?? []) listener(payload, senderId);
};

export const socket = strict("game.socket", {
  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },
  off(event: string, listener?: Listener): void {
    listeners.set(event, listeners.get(event)?.filter((other) => listener && other !== listener) ?? []);
  },
  emit(event: string, payload: unknown, { recipients }: Data = {}): void {
    const sender = game.modules.get(event.replace(/^module\./, ""));
    if (!sender?.socket) violation(`"${event}" is not the channel of a module whose manifest has "socket": true.`);
    send(event, payload, recipients);
  },
});

socket.on("query", async ({ id, name, data, timeout }, senderId) => {
  try {
    const options = generation === 14 ? { timeout, user: game.users.get(senderId) } : { timeout };
    send(`answer.${id}`, { result: await CONFIG.queries[name](data, options) }, [senderId]);
  } catch (error) {
    send(`answer.${id}`, { error: (error as Error).message }, [senderId]);
  }
});

export function query(user: Data, name: string, data: unknown, { timeout }: Data = {}): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered.`);
    if (!user.active) throw new Error(`User [${user.id}] is not active.`);
    if (user.isSelf) violation("A user's query to themselves is not documented: call the handler directly.");
    const id = crypto.randomUUID();
    socket.on(`answer.${id}`, ({ result, error }) => (error ? reject(new Error(error)) : resolve(result)));
    if (timeout) setTimeout(() => reject(new Error("The operation has timed out.")), timeout);
    send("query", { id, name, data, timeout }, [user.id]);
  });
}
