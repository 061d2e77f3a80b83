export * from "./chapters";
export * from "./home";
export * from "./path";
export * from "./review";
export * from "./series";
export * from "./stats";
