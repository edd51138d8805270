import{Ib as a}from"./chunk-SXUOXEMX.js";export{a as start};
