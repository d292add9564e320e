export { type AccessRecorder, createAccessRecorder } from './recorder.ts'
