export { YourOwn as Workbench } from "../YourOwn";
