export default 'Nederlands';
