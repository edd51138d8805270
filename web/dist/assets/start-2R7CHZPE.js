import{Jb as a}from"./chunk-DJJWH3U7.js";export{a as start};
