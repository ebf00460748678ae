export default 'Português';
