import{qb as a}from"./chunk-E4IJHC64.js";export{a as start};
