import{Gb as a}from"./chunk-CSKGV454.js";export{a as start};
