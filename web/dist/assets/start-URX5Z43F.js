import{qb as a}from"./chunk-43IHW6SS.js";export{a as start};
