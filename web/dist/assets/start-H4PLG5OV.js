import{Pb as a}from"./chunk-SKFKF26F.js";export{a as start};
