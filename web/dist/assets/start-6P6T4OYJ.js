import{Jb as a}from"./chunk-JJOJQTUF.js";export{a as start};
