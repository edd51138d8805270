import{Fb as a}from"./chunk-V2RSHQTV.js";export{a as start};
