import{wb as a}from"./chunk-FSXV4K6N.js";export{a as start};
