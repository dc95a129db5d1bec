export type * from "./public-types";
export { quote } from "./quote";
export * from "./forecast";
