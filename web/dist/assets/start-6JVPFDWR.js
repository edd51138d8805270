import{Eb as a}from"./chunk-W762OECT.js";export{a as start};
