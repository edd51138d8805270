import{ec as a}from"./chunk-B6C3YV5O.js";export{a as start};
