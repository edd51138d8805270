import{pb as a}from"./chunk-NF3N2V64.js";export{a as start};
