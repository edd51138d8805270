import{wb as a}from"./chunk-YIOKI2HI.js";export{a as start};
