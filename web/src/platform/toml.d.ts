// The build turns an imported TOML file into plain data. `checkData` gives it a type.

declare module '*.toml' {
  const data: unknown;
  export default data;
}
