export default 'Русский';
