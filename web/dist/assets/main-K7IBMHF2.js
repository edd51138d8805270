import{c as i,f as t}from"./chunk-GH5PFG5Y.js";var o=async()=>(await fetch(i()[t()]??"")).json(),[e,{start:n}]=await Promise.all([o(),import("./start-IAAWRZUS.js")]);n(e);
