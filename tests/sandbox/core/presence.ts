/** Who is connected. Each page holds a Web Lock for as long as it lives, and the others wait on that lock. */
import { USER_IDS, userKey, worldId } from "./environment";

const PREFIX = `${worldId}.page.`;
const ownLock = `${PREFIX}${USER_IDS[userKey]}.${crypto.randomUUID()}`;
const pages = new Set([ownLock]);

export const isConnected = (userId: string): boolean => [...pages].some((page) => page.startsWith(PREFIX + userId));

export async function connect(onChange: (userId: string, connected: boolean) => void): Promise<void> {
  function track(page: string, change: () => void): void {
    const [userId] = page.slice(PREFIX.length).split(".");
    const before = isConnected(userId);
    change();
    if (before !== isConnected(userId)) onChange(userId, !before);
  }
  function watch(page: string): void {
    if (pages.has(page) || !page.startsWith(PREFIX)) return;
    track(page, () => pages.add(page));
    void navigator.locks.request(page, { mode: "shared" }, () => track(page, () => pages.delete(page)));
  }

  await new Promise<void>((held) => void navigator.locks.request(ownLock, () => new Promise(() => held())));
  const channel = new BroadcastChannel(PREFIX);
  channel.onmessage = ({ data }) => watch(data);
  channel.postMessage(ownLock);
  for (const { name } of (await navigator.locks.query()).held ?? []) watch(name!);
}
