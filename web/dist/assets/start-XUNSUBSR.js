import{yc as a}from"./chunk-4EO567ZD.js";import"./chunk-GH5PFG5Y.js";export{a as start};
