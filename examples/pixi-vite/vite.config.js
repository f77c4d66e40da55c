import atlas from 'atlas-maven-plugin/vite';

export default { plugins: [atlas({ formats: 'pixi', trim: true, pivot: '0.5,1' })] };
