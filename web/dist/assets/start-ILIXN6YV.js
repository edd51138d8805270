import{ec as a}from"./chunk-RGLZSFN5.js";export{a as start};
