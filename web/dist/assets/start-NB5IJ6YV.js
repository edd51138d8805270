import{Bb as a}from"./chunk-V2BRRLAI.js";export{a as start};
