import{fc as a}from"./chunk-IOBHPTD3.js";export{a as start};
