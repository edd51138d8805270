import{Gb as a}from"./chunk-6ILADYUW.js";export{a as start};
