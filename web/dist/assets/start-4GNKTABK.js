import{yc as a}from"./chunk-IE6CBFKM.js";import"./chunk-GH5PFG5Y.js";export{a as start};
