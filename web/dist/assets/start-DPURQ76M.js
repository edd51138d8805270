import{Sb as a}from"./chunk-GFOA2I4A.js";export{a as start};
