import atlas from 'atlas-maven-plugin/vite';

export default { plugins: [atlas({ alsoRead: 'all', formats: 'pixi', trim: true, pivot: '0.5,1' })] };
