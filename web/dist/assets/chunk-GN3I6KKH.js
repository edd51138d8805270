<<<<<<<< HEAD:web/dist/assets/chunk-GN3I6KKH.js
import{m as o,n as r}from"./chunk-GFOA2I4A.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
========
import{m as o,n as r}from"./chunk-SKFKF26F.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
>>>>>>>> de7fa45 (Play and solve every take-and-break game, in misère play too):web/dist/assets/chunk-7KVLN4FI.js
