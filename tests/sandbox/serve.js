import console from "node:console";
import process from "node:process";
import { serveSandbox } from "./server/server.js";

const port = Number(process.env.PORT || 30001);

try {
  const { url } = await serveSandbox({ port });
  console.log(`The Overland sandbox is at ${url}`);
} catch (error) {
  if (!["EADDRINUSE", "EACCES", "ERR_SOCKET_BAD_PORT"].includes(error.code)) throw error;
  console.error(
    `Port ${process.env.PORT || port} cannot be used (${error.code}). Set PORT to a free port, such as 30002.`,
  );
  process.exitCode = 1;
}
