import{bc as a}from"./chunk-6YVCWZ3A.js";export{a as start};
