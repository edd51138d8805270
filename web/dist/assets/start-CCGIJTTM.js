import{Sb as a}from"./chunk-HVPTYMSK.js";export{a as start};
