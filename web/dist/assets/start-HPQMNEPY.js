import{Pa as a}from"./chunk-JVX24ZGN.js";export{a as start};
