<<<<<<<< HEAD:web/dist/assets/chunk-TCIYCACI.js
import{m as o,n as r}from"./chunk-DZH7CHNS.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
========
import{m as o,n as r}from"./chunk-6PD2VFLQ.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
>>>>>>>> 163a6f8 (Play take-and-break games on the page, and invent one):web/dist/assets/chunk-IF7ZMWAT.js
